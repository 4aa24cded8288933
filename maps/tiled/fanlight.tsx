<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="fanlight" tilewidth="32" tileheight="32" tilecount="40" columns="8" tilerendersize="grid">
 <image source="fanlight.png" width="256" height="160" />
 <tile id="0" type="rock">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="brittle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="hard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="one-way">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,8 0,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="rise">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="fall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="steep rise, upper">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="steep fall, upper">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="8" type="gentle rise, low">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,16 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="9" type="gentle rise, high">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="10" type="gentle fall, high">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="11" type="gentle fall, low">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="12" type="ceiling, upper right">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="13" type="ceiling, upper left">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="14" type="steep rise, lower">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 16,0 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="15" type="steep fall, lower">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="16" type="spikes" />
 <tile id="17" type="start">
  <properties>
   <property name="always_object" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="18" type="goal">
  <properties>
   <property name="always_object" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="19" type="checkpoint">
  <properties>
   <property name="always_object" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="20" type="crystal">
  <properties>
   <property name="always_object" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="21" type="sentry">
  <properties>
   <property name="always_object" type="bool" value="true" />
   <property name="aim" type="float" value="180" />
   <property name="spread" type="float" value="40" />
   <property name="range" type="float" value="8" />
   <property name="sweep" type="float" value="0" />
   <property name="period" type="float" value="4" />
   <property name="offset" type="float" value="0" />
   <property name="patrol" type="float" value="0" />
   <property name="speed" type="float" value="2.5" />
   <property name="warn" type="float" value="0.5" />
   <property name="reload" type="float" value="0.4" />
   <property name="bullet_speed" type="float" value="16" />
  </properties>
 </tile>
 <tile id="22" type="lamp">
  <properties>
   <property name="always_object" type="bool" value="true" />
   <property name="group" type="int" value="1" />
   <property name="burn" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="23" type="door">
  <properties>
   <property name="always_object" type="bool" value="true" />
   <property name="group" type="int" value="1" />
   <property name="width" type="int" value="1" />
   <property name="height" type="int" value="3" />
  </properties>
 </tile>
 <tile id="24" type="platform">
  <properties>
   <property name="always_object" type="bool" value="true" />
   <property name="width" type="int" value="3" />
   <property name="dx" type="float" value="0" />
   <property name="dy" type="float" value="0" />
   <property name="period" type="float" value="5" />
   <property name="offset" type="float" value="0" />
   <property name="wait" type="float" value="0" />
  </properties>
 </tile>
 <tile id="25" type="ember">
  <properties>
   <property name="always_object" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="26" type="hint">
  <properties>
   <property name="always_object" type="bool" value="true" />
   <property name="radius" type="float" value="6" />
   <property name="text" type="string" value="Jump with {jump}" />
  </properties>
 </tile>
 <tile id="27" type="glass">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="28" type="mirror">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="29" type="mirror">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="30" type="mirror">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="31" type="mirror">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="32" type="mirror">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="33" type="pod">
  <properties>
   <property name="always_object" type="bool" value="true" />
   <property name="radius" type="float" value="4" />
  </properties>
 </tile>
 <tile id="34" type="beacon">
  <properties>
   <property name="always_object" type="bool" value="true" />
   <property name="aim" type="float" value="90" />
   <property name="spread" type="float" value="20" />
   <property name="range" type="float" value="16" />
   <property name="sweep" type="float" value="0" />
   <property name="period" type="float" value="4" />
   <property name="offset" type="float" value="0" />
  </properties>
 </tile>
 <tile id="35" type="eye">
  <properties>
   <property name="always_object" type="bool" value="true" />
   <property name="aim" type="float" value="90" />
   <property name="spread" type="float" value="20" />
   <property name="range" type="float" value="24" />
   <property name="sweep" type="float" value="0" />
   <property name="period" type="float" value="4" />
   <property name="offset" type="float" value="0" />
   <property name="chase" type="float" value="40" />
   <property name="warn" type="float" value="0.5" />
   <property name="bite" type="float" value="0.8" />
   <property name="lives" type="int" value="3" />
   <property name="group" type="int" value="1" />
  </properties>
 </tile>
 <tile id="36" type="great_window">
  <properties>
   <property name="always_object" type="bool" value="true" />
   <property name="radius" type="float" value="4" />
   <property name="shut" type="float" value="0" />
  </properties>
 </tile>
 <tile id="37" type="landmark">
  <properties>
   <property name="always_object" type="bool" value="true" />
   <property name="shape" type="int" value="1" />
   <property name="radius" type="float" value="7" />
   <property name="flip" type="int" value="0" />
  </properties>
 </tile>
</tileset>
