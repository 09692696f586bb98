"""Teacher pages: insight."""

from fastapi import APIRouter

router = APIRouter()
