<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<workbook xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">
  <bookViews><workbookView/></bookViews>
  <sheets>
    {% for sheet in sheets %}
    <sheet name="{{ sheet.name }}" sheetId="{{ loop.index }}" r:id="rId{{ loop.index }}"/>
    {% endfor %}
  </sheets>
  <definedNames>
    {% for sheet in sheets %}
    <definedName name="_xlnm._FilterDatabase" localSheetId="{{ loop.index0 }}" hidden="1">'{{ sheet.name }}'!$A$1:${{ sheet.letters[-1] }}${{ sheet.rows }}</definedName>
    <definedName name="_xlnm.Print_Titles" localSheetId="{{ loop.index0 }}">'{{ sheet.name }}'!$1:$1</definedName>
    {% endfor %}
  </definedNames>
</workbook>
