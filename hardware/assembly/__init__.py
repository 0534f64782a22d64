"""The unit put together from the files in print/ and stand-ins for the bought parts."""
