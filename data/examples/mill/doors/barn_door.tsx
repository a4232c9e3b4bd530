<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="barn_door" tilewidth="52" tileheight="68" tilecount="18" columns="6">
 <image source="barn_door.png" width="312" height="204"/>
 <tile id="13">
  <properties>
   <property name="name" value="left_open"/>
  </properties>
  <animation>
   <frame tileid="1" duration="90"/>
   <frame tileid="2" duration="90"/>
   <frame tileid="3" duration="90"/>
   <frame tileid="4" duration="90"/>
   <frame tileid="5" duration="90"/>
  </animation>
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="right_open"/>
  </properties>
  <animation>
   <frame tileid="7" duration="90"/>
   <frame tileid="8" duration="90"/>
   <frame tileid="9" duration="90"/>
   <frame tileid="10" duration="90"/>
   <frame tileid="11" duration="90"/>
  </animation>
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="left_close"/>
  </properties>
  <animation>
   <frame tileid="4" duration="90"/>
   <frame tileid="3" duration="90"/>
   <frame tileid="2" duration="90"/>
   <frame tileid="1" duration="90"/>
   <frame tileid="0" duration="90"/>
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="right_close"/>
  </properties>
  <animation>
   <frame tileid="10" duration="90"/>
   <frame tileid="9" duration="90"/>
   <frame tileid="8" duration="90"/>
   <frame tileid="7" duration="90"/>
   <frame tileid="6" duration="90"/>
  </animation>
 </tile>
 <tile id="17" type="beam">
  <animation>
   <frame tileid="12" duration="90"/>
  </animation>
 </tile>
</tileset>
