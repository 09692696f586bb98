"""The web application: the chat, and what all pages share."""
