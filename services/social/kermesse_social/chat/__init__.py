"""Chats, private messages, announcements and shouts."""
