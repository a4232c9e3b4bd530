<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="32" tileheight="32" tilecount="18" columns="6">
 <image source="art/tiles.png" width="192" height="96"/>
 <tile id="0">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="passes_light" type="int" value="100"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="passes_light" type="int" value="100"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="terrain" value="oil"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Walls" type="edge" tile="-1">
   <wangcolor name="wall" color="#ff0000" tile="-1" probability="1"/>
   <wangcolor name="window" color="#00aaff" tile="-1" probability="1"/>
   <wangcolor name="low wall" color="#ffaa00" tile="-1" probability="1"/>
   <wangtile tileid="8" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="9" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="10" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="12" wangid="2,0,0,0,0,0,0,0"/>
   <wangtile tileid="13" wangid="0,0,0,0,0,0,2,0"/>
   <wangtile tileid="14" wangid="3,0,0,0,0,0,0,0"/>
   <wangtile tileid="15" wangid="0,0,0,0,0,0,3,0"/>
  </wangset>
 </wangsets>
</tileset>
