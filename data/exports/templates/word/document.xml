<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{% set picture_width = 2700000 %}{# 7.5 cm #}
{% set drawings = namespace(count=0) %}
{% macro paragraph(text, style="Normal", new_page=false, with_next=false) %}
<w:p>
  <w:pPr>
    <w:pStyle w:val="{{ style }}"/>
    {% if with_next %}<w:keepNext/>{% endif %}
    {% if new_page %}<w:pageBreakBefore/>{% endif %}
  </w:pPr>
  {% for line in text.splitlines() %}
  <w:r>{% if not loop.first %}<w:br/>{% endif %}<w:t xml:space="preserve">{{ line }}</w:t></w:r>
  {% endfor %}
</w:p>
{% endmacro %}
{% macro figure(image, alt) %}
{% set drawings.count = drawings.count + 1 %}
{% set height = picture_width * image.size[1] // image.size[0] %}
<w:p><w:r><w:drawing><wp:inline>
  <wp:extent cx="{{ picture_width }}" cy="{{ height }}"/>
  <wp:docPr id="{{ drawings.count }}" name="Picture {{ drawings.count }}" descr="{{ alt }}"/>
  <a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/picture"><pic:pic>
    <pic:nvPicPr><pic:cNvPr id="0" name="{{ image.id }}.png"/><pic:cNvPicPr/></pic:nvPicPr>
    <pic:blipFill><a:blip r:embed="{{ image.id }}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>
    <pic:spPr>
      <a:xfrm><a:off x="0" y="0"/><a:ext cx="{{ picture_width }}" cy="{{ height }}"/></a:xfrm>
      <a:prstGeom prst="rect"/>
    </pic:spPr>
  </pic:pic></a:graphicData></a:graphic>
</wp:inline></w:drawing></w:r></w:p>
{% endmacro %}
<w:document
  xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main"
  xmlns:pic="http://schemas.openxmlformats.org/drawingml/2006/picture"
  xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"
  xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"
  xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing">
<w:body>
{% for record in records %}
  {{ paragraph("Learning record: " ~ record.title, "Title", new_page=not loop.first) }}
  {{ paragraph("Name: " ~ record.name) }}
  {% if record.class_name %}
  {{ paragraph("Class: " ~ record.class_name) }}
  {% endif %}
  {{ paragraph("Date: {0.day} {0:%B %Y}".format(record.day)) }}
  {{ paragraph("Status: " ~ record.standing) }}
  {% for section in record.sections %}
    {{ paragraph(section.title, "Heading1") }}
    {% for entry, picture in section.entries %}
      {{ paragraph(entry.about, "Heading2") }}
      {{ paragraph(entry.text, "Quote" if entry.is_own_words else "Normal", with_next=picture) }}
      {% if picture %}
      {{ figure(images[picture], picture.alt) }}
      {% endif %}
    {% endfor %}
  {% endfor %}
{% endfor %}
<w:sectPr>
  <w:pgSz w:w="11906" w:h="16838"/>
  <w:pgMar w:top="1134" w:right="1134" w:bottom="1134" w:left="1134" w:header="567" w:footer="567" w:gutter="0"/>
</w:sectPr>
</w:body>
</w:document>
