"""Teacher pages: marking."""

from fastapi import APIRouter

router = APIRouter()
