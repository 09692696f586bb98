"""Every written answer and comment holds a word that is used once, and so can be searched for."""

import re


def marked_sentence(number):
    return f"My thought is mk{number:04}"


def markers_in(*texts):
    return {marker for text in texts for marker in re.findall(r"mk\d{4}", text)}
