# The forms of a student's own questions. The English file of the same name explains each key.
# "porque" and "por qué" are typed alike, and both arrive here as "por qué". So it asks only where
# no answer would begin so, and otherwise its spelling has to show it.
asking:
  - qué (es|son|era|significan?|quieren? decir|hago|hacemos|pasa|pasaría|pasó|sigue|tengo que|hay que|debo|pongo|escribo)\b.*
  - (cuál|cuáles|quién|quiénes|dónde|cuánto|cuánta|cuántos|cuántas|para qué|de dónde|a qué|en qué|de qué)( \w+)+
  - cómo (se (hace|dice|escribe|llama|calcula|lee|usa)|funcionan?|puedo|hago|sé|sabe|saben|aprende|te|lo hago|es que|así)\b.*
  - por qué (tengo|tenemos|debo|me (sale|dice|pone))\b.*
  - (me )?(puedo|puedes|podrías|podemos|tengo que|debo|eres|sabes)\b.*
  - me (ayudas|explicas|dices|repites)\b.*
  - (explica|explícame|explícamelo|explícalo|dime|dame|muéstrame|enséñame|ayúdame|recuérdame|define|repite|repítelo)\b.*
  - (sigo sin|todavía no|no) (sé|entiendo|entender) (qué|por qué|cómo|cuál)( \w+){1,6}
  - (\w+ ){1,3}qué (es|significa)
  - por qué( \w+)?|qué|cómo
  - estoy (muy |súper |re |un poco )?(confundid|perdid)[oa]
  - (necesito|quiero) (un descanso|descansar|una pausa)\b.*
# Phones put the accent into answers too, but those mostly go on with their subject.
asking_as_typed:
  - (?i:((y|pero) )?por qué (?!(el|la|los|las|un|una|su|sus|yo|así|si|al|[a-z]\d)\b)\w+(\W+\w+){0,9}\W*$)
  - (?i:(?=.*[¿?])¿?((y|pero) )?por qu[eé]\b)
polar: (?!.*\bpor qué\b)(se puede|puedo|puedes|tengo que|hay que|importa|cuenta para|es (verdad|cierto|normal|malo))( \w+){2,}
polar_if_marked: (?!(<wh>|por|para|creo|que)\b|.*\bpor qué\b)\w+( \w+)+
not_defining: (?!)
timid: (es|será|sería|puede ser|fue) (por qué|por|que)\b.*
wondering:
  - ^(<wh>|por qué|(\w+ )?puedo|puedes|se puede|eres|explica\w*)\b
  - \b(cuál|cuánt[oa]s?|quién|me pregunto|no entiendo|qué (es|significa|pasa)|pensé que|creía que)\b
about_the_task:
  - (<wh>|puedo|tengo que|debo)\b(?!.*\btus?\b).*\b(modelo|ejemplos?|etiquetas?|filtro|neuronas?|frases?|palabras?)\b.*
  - (<wh> )?(puedo|debo|tengo que|se puede|vale) (poner|usar|escribir|añadir|agregar|copiar|pegar|inventar)\w*\b.*
  - qué (pongo|escribo)\b.*|qué pasa si (pongo|escribo|uso|no|solo)\b.*
  - cuánt[oa]s?\b.*\b(necesito|faltan?|hacen falta|tengo que|pongo)\b.*
  - (importan?|cuentan?) (la ortografía|las (faltas|mayúsculas|tildes)|los (acentos|emojis))\b.*

chatter: [siguiente, ok, okay, vale, dale, gracias, muchas gracias, hola, buenas]

following_up: (y )?(por qué|cómo|cómo así|por qué no|por qué es eso|y eso|en serio|de verdad|siempre funciona)( entonces)?
second_question: (?<=\w) (?:y|o|y también) (?=(?:<wh>|por qué)\b)
telling: (para(?! qué)|porque|pq|xq|por(?! favor)|si|cuando|así|entonces|el|la|los|las|un|una(?! (pista|pregunta|duda))|que (el|la|los|las|no)|yo (le|lo|la|haría|pondría)|creo|\w+ría|(más|otros|nuevos) (?!pistas|ayuda|fácil|tiempo|despacio))\b
describing_people: quién(es)? (?!(eres|es|son|era|fue|soy|te|me|va|van|ve|ven|lee|leen|puede|pueden|hizo|creó|inventó|escribió|gana|decide|elige|corrige)\b)\w+ \w
appealing: \b(me|dame|dime|ayúdame|explícame|puedes|puedo|por favor|porfa|necesito|quiero|otro ejemplo)\b
illustration: ',? (como|por ejemplo,?) [^.]*'

parts:
  wh: qué|cómo|dónde|quién|cuál|cuáles|cuánt[oa]s?|para qué
