"""Teacher pages: live."""

from fastapi import APIRouter

router = APIRouter()
