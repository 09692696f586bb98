<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
  <Relationship Id="settings" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/settings" Target="settings.xml"/>
  <Relationship Id="styles" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/styles" Target="styles.xml"/>
  {% for image in images.values() %}
  <Relationship Id="{{ image.id }}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/image" Target="media/{{ image.id }}.png"/>
  {% endfor %}
</Relationships>
