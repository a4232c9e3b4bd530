<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="144" tileheight="104" tilecount="10" columns="5">
 <tileoffset x="-46" y="27"/>
 <grid orientation="isometric" width="52" height="26"/>
 <properties>
  <property name="stand_in" type="bool" value="true"/>
 </properties>
 <image source="props.png" width="720" height="208"/>
 <tile id="0">
  <properties>
   <property name="model" value="tree"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="model" value="autumn_tree"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="model" value="pine"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="model" value="bush"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="model" value="rock"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="model" value="crate"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="model" value="banner"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="model" value="brazier"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="cells_x" type="int" value="3"/>
   <property name="facing" value="east"/>
   <property name="model" value="log"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="cells_y" type="int" value="3"/>
   <property name="facing" value="south"/>
   <property name="model" value="log"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
