// Runs in a page, and lists what is wrong with its layout.
() => {
  const faults = [];
  const top = document.querySelector("dialog[open]") ?? document.body;
  const describe = (element) => `${element.className} "${element.ariaLabel ?? element.innerText}"`;
  const shown = (element) => element.checkVisibility() && !element.closest(".unseen, svg, select");
  const inside = (box, outer) =>
    box.left >= outer.left - 1.5 &&
    box.right <= outer.right + 1.5 &&
    box.top >= outer.top - 4 &&
    box.bottom <= outer.bottom + 4;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 4;
  const scrollerOf = (element) => {
    for (let at = element; at; at = at.parentElement) {
      if (getComputedStyle(at).overflowY === "auto" && at.scrollHeight > at.clientHeight) return at;
    }
    return null;
  };
  const screenFor = (element) => {
    const room = scrollerOf(element) ? 1e4 : 0;
    return { left: 0, right: innerWidth, top: -room, bottom: innerHeight + room };
  };

  const texts = [];
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const element = node.parentElement;
    if (!node.data.trim() || !shown(element)) continue;
    const range = document.createRange();
    range.selectNode(node);
    const box = (element.matches(".name") ? element : range).getBoundingClientRect();
    const holder = element.matches(".called") ? element : element.closest("button, li, .prompt");
    if (!inside(box, screenFor(element))) faults.push(`off the screen: ${describe(element)}`);
    if (holder && !inside(box, holder.getBoundingClientRect())) {
      faults.push(`too big for its box: ${describe(element)}`);
    }
    for (const word of element.matches(".name") ? [] : node.data.matchAll(/[^\s-]+/g)) {
      if (word[0].length >= 20) continue; // the longest name has to break somewhere
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const tops = Array.from(range.getClientRects(), (part) => part.top);
      if (Math.max(...tops) - Math.min(...tops) > 8) faults.push(`broken in two: ${word[0]}`);
    }
    if (!element.closest("#toast, #offline, .news, .called")) texts.push({ element, box });
  }
  const pictures = [...top.querySelectorAll(".middle .card")].filter(shown);
  const others = pictures.map((element) => ({ element, box: element.getBoundingClientRect() }));
  for (const one of texts) {
    for (const other of one.element.matches(".stack") ? [] : others) {
      const together = scrollerOf(one.element) === scrollerOf(other.element);
      if (together && overlap(one.box, other.box)) {
        faults.push(`${describe(one.element)} lies on ${describe(other.element)}`);
      }
    }
    if (!one.element.matches(".stack")) others.push(one);
  }

  for (const select of top.querySelectorAll("select")) {
    const width = select.offsetWidth;
    select.style.minInlineSize = "max-content";
    if (select.offsetWidth > width) faults.push(`cut off: ${select.selectedOptions[0].text}`);
    select.style.minInlineSize = "";
  }

  for (const button of [...top.querySelectorAll("button")].filter(shown)) {
    if (scrollerOf(button)) button.scrollIntoView({ block: "center" });
    const box = button.getBoundingClientRect();
    const least = button.matches(".player") ? 32 : 43.5;
    if (Math.min(box.width, box.height) < least) faults.push(`too small: ${describe(button)}`);
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const underNotice = hit?.closest("#offline");
    if (!button.contains(hit) && !underNotice) faults.push(`covered: ${describe(button)}`);
  }
  return faults;
};
