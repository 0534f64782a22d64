"""The rules in a player's words, as (topic, text)."""

from showdown_rules.messages import say

_THE_DUEL = say("The duel")

PRINTED = (
    (
        say("The aim"),
        say(
            "Be first to play all your cards. You score what the others still hold, and the first "
            "to 500 points wins the match."
        ),
    ),
    (
        say("The deal"),
        say(
            "Everyone gets 7 cards, and one is turned up. The player left of the dealer starts, "
            "and the deal moves left each round."
        ),
    ),
    (
        say("Your turn"),
        say(
            "Play a card of the same colour, number or action as the top card, or a wild. Or draw "
            "one card: you may play that one, and no other."
        ),
    ),
    (say("Skip"), say("The next player misses a turn.")),
    (say("Reverse"), say("Play goes the other way round.")),
    (say("Draw Two"), say("The next player draws 2 and misses a turn.")),
    (
        say("Wild"),
        say(
            "Name the colour to go on with. After a Wild Draw Four the next player also draws 4 "
            "and misses a turn."
        ),
    ),
    (
        "★1 ★2 ★3",
        say("A card with a star starts a duel with the next player, for that many cards."),
    ),
    (say("Wild Showdown"), say("Name a colour, any opponent, and a duel for 1, 2 or 3 cards.")),
    (
        _THE_DUEL,
        say(
            "Load the cards, start the unit and wait for green. The slower player takes the "
            "cards. Press before green and you lose at once. If the cards scatter, whoever has "
            "more on their side loses."
        ),
    ),
    (say("UNO"), say("Call UNO as you go down to one card. If someone catches you first, draw 2.")),
    (
        say("Last card"),
        say(
            "If it starts a duel, you still have to fight. Win and the round is yours; lose and "
            "you play on."
        ),
    ),
    (
        say("Points"),
        say(
            "Numbers count their face. Skip, Reverse and Draw Two count 20, Wild Showdown 40, the "
            "other wilds 50."
        ),
    ),
)

_DUEL_ON_SCREEN = say(
    "Start the duel, wait for green, then press your key or paddle. The slower player takes the "
    "cards. Press before green and you lose at once."
)
PRINTED_ON_SCREEN = tuple(
    (topic, _DUEL_ON_SCREEN if topic is _THE_DUEL else text) for topic, text in PRINTED
)

DECIDED = (
    (
        say("Stars"),
        say(
            "In our deck each 1 duels for 1 card, each 2 for 2, and each 0 for 3. A star never "
            "matches another star."
        ),
    ),
    (
        say("After a duel"),
        say(
            "Play goes on from whoever played the card; the loser keeps their turn. After a tie, "
            "or if nobody presses, fight again."
        ),
    ),
    (
        say("Starred action"),
        say(
            "A Reverse turns play first, then the duel is fought. A Skip or Draw Two hits the "
            "opponent after the duel."
        ),
    ),
    (
        say("First card"),
        say(
            "A Skip or Draw Two hits the first player. After a Reverse the dealer starts and play "
            "goes right. For a wild, the first player names the colour. A Wild Draw Four goes "
            "under the pile. No first card starts a duel."
        ),
    ),
    (say("Two players"), say("A Reverse also skips the other player.")),
    (say("Wild Draw Four"), say("You may play it at any time.")),
    (
        say("Going out"),
        say(
            "The round ends when your last card has done all it does. Cards it makes someone draw "
            "are scored."
        ),
    ),
    (
        say("Calling UNO"),
        say(
            "Call with one card left, or with two on your own turn. If your hand grows, you must "
            "call again."
        ),
    ),
    (
        say("Catching"),
        say(
            "You can be caught until you call, or until anyone plays a card or chooses to draw. A "
            "wrong catch costs nothing."
        ),
    ),
    (
        say("Empty pile"),
        say(
            "Shuffle the discards, all but the top one. The colour stays. If there are none, draw "
            "what there is."
        ),
    ),
    (
        say("Leaving"),
        say(
            "Your cards go under the pile, and the order of turns holds. The last player at the "
            "table wins."
        ),
    ),
    (
        say("Head start"),
        say("It is added to the opponent's time. Pressing before green still loses."),
    ),
)
