"""Teacher pages: homework."""

from fastapi import APIRouter

router = APIRouter()
