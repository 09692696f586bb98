<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{# Type sizes are in halves of a point, and spaces in twentieths. #}
{% macro heading(id, name, size, colour, before, after, level=none) %}
  <w:style w:type="paragraph" w:styleId="{{ id }}">
    <w:name w:val="{{ name }}"/><w:basedOn w:val="Normal"/><w:next w:val="Normal"/><w:qFormat/>
    <w:pPr>
      <w:keepNext/><w:spacing w:before="{{ before }}" w:after="{{ after }}"/>
      {% if level is not none %}<w:outlineLvl w:val="{{ level }}"/>{% endif %}
    </w:pPr>
    <w:rPr><w:b/><w:color w:val="{{ colour }}"/><w:sz w:val="{{ size }}"/></w:rPr>
  </w:style>
{% endmacro %}
<w:styles xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
  <w:docDefaults>
    <w:rPrDefault>
      <w:rPr>
        <w:rFonts w:ascii="Calibri" w:hAnsi="Calibri" w:cs="Calibri"/>
        <w:sz w:val="22"/><w:lang w:val="en-GB"/>
      </w:rPr>
    </w:rPrDefault>
    <w:pPrDefault><w:pPr><w:spacing w:after="80"/></w:pPr></w:pPrDefault>
  </w:docDefaults>
  <w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/></w:style>
  {{ heading("Title", "Title", 44, "09664F", 0, 200) }}
  {{ heading("Heading1", "heading 1", 30, "09664F", 360, 40, level=0) }}
  {{ heading("Heading2", "heading 2", 22, "16302A", 160, 40, level=1) }}
  <w:style w:type="paragraph" w:styleId="Quote">
    <w:name w:val="Quote"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr>
      <w:pBdr><w:left w:val="single" w:sz="18" w:space="8" w:color="0B7A63"/></w:pBdr>
      <w:ind w:left="220"/>
    </w:pPr>
  </w:style>
</w:styles>
