"""Teacher pages: students."""

from fastapi import APIRouter

router = APIRouter()
