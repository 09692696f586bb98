"""Teacher pages: classes."""

from fastapi import APIRouter

router = APIRouter()
