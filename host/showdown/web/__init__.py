"""The phones: one more client of `showdown.live`. It draws views as web pages and submits moves.

`server` speaks HTTP, `hub` decides what each phone is sent, and `scenes` holds the pages.
"""
