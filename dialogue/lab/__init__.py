"""Lab commands such as "relabel A2 B": reading them, doing them, and saying what happened.

Students type them, buttons send them, and lesson files script them, all in the same words.
"""
