"""Teacher pages: rosters."""

from fastapi import APIRouter

router = APIRouter()
