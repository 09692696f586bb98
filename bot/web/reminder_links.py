"""What links in reminders lead to."""

from fastapi import APIRouter

router = APIRouter()
