"""Duels in Chromium, with touches that carry the time at which a finger would have landed."""

import asyncio
import time
from contextlib import suppress

from playwright.async_api import TimeoutError as PageTimeout

from showdown.live.duel import RUNNING, Stage
from tests.web.serving import until

# Gives the time of the frame that paints green, without asking the page's own code.
_WATCH_FOR_GREEN = """() => {
    const scene = document.querySelector("#scene");
    let begun = false;
    window.green = new Promise((resolve) => {
        const watcher = new MutationObserver(() => {
            const green = scene.querySelector(".corner.go");
            const running = scene.matches(".running");
            begun ||= running;
            if (!green && (running || !begun)) return;
            watcher.disconnect();
            resolve(green && performance.timeOrigin + document.timeline.currentTime);
        });
        watcher.observe(scene, {attributes: true, subtree: true});
    });
}"""
_MIDDLES = """corners => corners.map(corner => corner.getBoundingClientRect())
    .map(box => ({x: box.x + box.width / 2, y: box.y + box.height / 2}))"""


async def tap_ready(page, sides):
    for side in sides:
        await page.locator(f".corner:nth-of-type({side + 1}).asks").tap()


async def fight(duel, presses, tries=12):
    """`presses` gives each page's touches by side, in ms after its own green.

    A busy machine can make a page miss its green, and then the duel is run again, as at a table.
    Returns how many runs that took.
    """
    for runs in range(1, tries + 1):
        sessions = {page: await page.context.new_cdp_session(page) for page in presses}
        for page in presses:  # a slow page may still be showing the last run
            await page.wait_for_selector("#scene:not(.running)", state="attached")
            await page.evaluate(_WATCH_FOR_GREEN)
        await _start(duel, presses)
        await asyncio.gather(*(_touch(page, sessions[page], own) for page, own in presses.items()))
        # After a lost run, a late touch is a tap on "ready", and the duel waits again.
        await until(lambda: duel.stage not in RUNNING, "the run to end")
        if duel.stage in (Stage.DECIDED, Stage.AGAIN):
            return runs
    raise AssertionError(duel.lost_because)


async def _start(duel, presses):
    """Tap ready, and tap again if nothing comes of it, as a person would."""
    started = asyncio.Event()

    def note_start():
        if duel.stage in RUNNING:
            started.set()

    duel.changed.add(note_start)
    note_start()
    for _ in range(12):
        for page, own in presses.items():
            for side in own:
                corner = page.locator(f".corner:nth-of-type({side + 1}).asks")
                with suppress(PageTimeout):
                    if not started.is_set():
                        await corner.tap(timeout=5000)
        with suppress(TimeoutError):
            await asyncio.wait_for(started.wait(), 5)
            break
    duel.changed.remove(note_start)
    assert started.is_set(), f"The duel did not start: {duel.stage}"


async def _touch(page, session, presses):
    await page.evaluate("new Promise(requestAnimationFrame)")
    middles = await page.locator(".corner").evaluate_all(_MIDDLES)
    green_ms, fingers = await asyncio.wait_for(page.evaluate("window.green"), 60), []
    if green_ms is None:
        return
    sent = []
    for side, after_ms in sorted(presses.items(), key=lambda press: press[1]):
        at_s = (green_ms + after_ms) / 1000
        fingers = [*fingers, {"id": side, **middles[side]}]
        await asyncio.sleep(at_s - time.time())
        event = {"type": "touchStart", "touchPoints": fingers, "timestamp": at_s}
        sent.append(asyncio.create_task(session.send("Input.dispatchTouchEvent", event)))
    await asyncio.gather(*sent)
    await session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
