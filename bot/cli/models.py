"""`labeltutor fetch-models`."""


def fetch_models() -> None:
    """Download and check the pretrained models now, for a server that will be offline."""
    from bot.encoders import entailment_model, language_model, picture_model
    from bot.system.settings import load_settings

    settings = load_settings()
    for model, folder in (
        (language_model.MODEL, settings.reader_model),
        (entailment_model.MODEL, entailment_model.folder_in(settings.reader_model)),
        (picture_model.MODEL, settings.picture_model),
    ):
        print(f"The {model.title} is ready in {model.fetch_and_check(folder)}")
