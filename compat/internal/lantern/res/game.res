<resource>
  <texture name="art.png"/>
  <quad name="toadstool" texture="art.png" x="32" y="0"/>
  <sample name="chime.wav"/>
</resource>
