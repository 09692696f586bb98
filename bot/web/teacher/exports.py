"""Teacher pages: exports."""

from fastapi import APIRouter

router = APIRouter()
