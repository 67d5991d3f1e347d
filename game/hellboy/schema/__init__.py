"""What the files of cases and components may say, as the plain records that play reads.

A record's fields are its keys in a file. ``specs.py`` makes the validators from them.
"""
