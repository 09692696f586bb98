<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{% set area = "A1:" ~ sheet.letters[-1] ~ sheet.rows %}
<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">
  <sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>
  <dimension ref="{{ area }}"/>
  <sheetViews>
    <sheetView workbookViewId="0">
      <pane xSplit="2" ySplit="1" topLeftCell="C2" activePane="bottomRight" state="frozen"/>
    </sheetView>
  </sheetViews>
  <sheetFormatPr defaultRowHeight="15"/>
  <cols>
    {% for width in sheet.columns.values() %}
    <col min="{{ loop.index }}" max="{{ loop.index }}" width="{{ width }}" customWidth="1"/>
    {% endfor %}
  </cols>
  <sheetData>
    <row r="1">
      {% for heading in sheet.columns %}
      <c r="{{ sheet.letters[loop.index0] }}1" s="1" t="inlineStr"><is><t>{{ heading }}</t></is></c>
      {% endfor %}
    </row>
    {% for row in sheet.body() %}{{ row }}{% endfor %}
  </sheetData>
  <autoFilter ref="{{ area }}"/>
  <pageSetup paperSize="9" orientation="landscape" fitToHeight="0"/>
  <ignoredErrors><ignoredError sqref="{{ area }}" numberStoredAsText="1"/></ignoredErrors>
</worksheet>
