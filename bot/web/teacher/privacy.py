"""Teacher pages: privacy."""

from fastapi import APIRouter

router = APIRouter()
