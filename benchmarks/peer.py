"""The bot to beat: aiogram on uvloop, with one durable SQLModel commit a turn and no lesson.

It makes the calls that the tutor does: it answers a tap, sends a message with buttons, and
retires the buttons before. Run as `python -m benchmarks.peer API TOKEN DATABASE`.
"""

import sys
from sqlite3 import Connection

import uvloop
from aiogram import Bot, Dispatcher
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.types import CallbackQuery, InlineKeyboardButton, InlineKeyboardMarkup, Message
from sqlalchemy import Engine, event
from sqlmodel import Field, Session, SQLModel, create_engine

_TEXT = "Here is some feedback on your answer, and then the next question. " * 4
_LABELS = ("The first answer", "The second answer", "The third answer", "Hint")

dispatcher = Dispatcher()
questions: dict[int, int] = {}


class Turn(SQLModel, table=True):
    id: int | None = Field(default=None, primary_key=True)
    chat: int
    heard: str
    said: str


@dispatcher.message()
async def on_message(message: Message, bot: Bot, engine: Engine) -> None:
    await take_turn(bot, engine, message.chat.id, message.text or "")


@dispatcher.callback_query()
async def on_tap(tap: CallbackQuery, bot: Bot, engine: Engine) -> None:
    await tap.answer()
    await take_turn(bot, engine, tap.from_user.id, tap.data or "")


async def take_turn(bot: Bot, engine: Engine, chat: int, heard: str) -> None:
    with Session(engine) as session:
        session.add(Turn(chat=chat, heard=heard, said=_TEXT))
        session.commit()
    rows = [[InlineKeyboardButton(text=label, callback_data=label)] for label in _LABELS]
    keyboard = InlineKeyboardMarkup(inline_keyboard=rows)
    sent = await bot.send_message(chat, _TEXT, reply_markup=keyboard)
    previous, questions[chat] = questions.get(chat), sent.message_id
    if previous:
        await bot.edit_message_reply_markup(chat_id=chat, message_id=previous)


def make_durable(connection: Connection, _: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")


async def main(api: str, token: str, database: str) -> None:
    engine = create_engine(f"sqlite:///{database}")
    event.listen(engine, "connect", make_durable)
    SQLModel.metadata.create_all(engine)
    bot = Bot(token, AiohttpSession(api=TelegramAPIServer.from_base(api)))
    await dispatcher.start_polling(bot, engine=engine)


if __name__ == "__main__":
    uvloop.run(main(*sys.argv[1:]))
