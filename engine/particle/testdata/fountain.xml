<?xml version="1.0" encoding="UTF-8"?>
<effect>
  <emitter life="0.5">
    <param name="settings" blend="NORMAL" mode="NTIMES" repeat_count="2" type="HORIZONTAL" width="20" image="dot"/>
    <param name="quantity">
      <key timeslice="0" value="6"/>
      <key timeslice="0.25" value="60"/>
    </param>
    <param name="lifex" base="1" max="2"/>
    <param name="anglex" base="260" max="280"/>
    <param name="speedx" base="80" max="120"/>
    <param name="sizex" base="1" max="1.5"/>
    <param name="speed"><key lifeslice="0" value="1"/></param>
    <param name="size"><key lifeslice="0" value="1"/><key lifeslice="1" value="3"/></param>
    <param name="rotation"><key lifeslice="0" value="0"/><key lifeslice="1" value="180"/></param>
    <param name="alpha"><key lifeslice="0.5" value="1"/><key lifeslice="1" value="0"/></param>
    <param name="red"/>
    <param name="green"><key lifeslice="0" value="0.5"/></param>
    <param name="blue"><key lifeslice="0" value="1"/></param>
    <param name="radial_accel"><key lifeslice="0" value="5"/></param>
    <param name="tangential_accel"><key lifeslice="0" value="-7"/></param>
    <param name="gravity"><key lifeslice="0" value="100"/></param>
  </emitter>
</effect>
