"""Teacher pages: lessons."""

from fastapi import APIRouter

router = APIRouter()
