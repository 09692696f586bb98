from bot.web.pages import templates
from dialogue.language.sentences import BOLD


def test_a_templates_sentence_has_bold_and_plurals_and_its_gaps_stay_text():
    template = templates.from_string(
        '{{ ngettext("**{name}** has <{n} run", "**{name}** has <{n} runs", 2, name=name) }}'
    )
    html = template.render(name=f"<i>**{{n}}**{BOLD}")
    assert html == f"<strong>&lt;i&gt;**{{n}}**{BOLD}</strong> has &lt;2 runs"
