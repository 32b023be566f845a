<?xml version="1.0"?>
<resource>
  <texture name="sheet.png"/>
  <quad name="body" texture="sheet.png" x="0" y="66" w="42" h="30"/>
  <quad name="wing" texture="sheet.png" x="48" y="66" w="16" h="28" hotspot.y="26"/>
  <quad name="cloud" texture="sheet.png" x="82" y="65" w="72" h="30"/>
</resource>
