<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="56" tileheight="92" tilecount="8" columns="4">
 <tileoffset x="-2" y="21"/>
 <grid orientation="isometric" width="52" height="26"/>
 <properties>
  <property name="stand_in" type="bool" value="true"/>
 </properties>
 <image source="tiles.png" width="224" height="184"/>
 <tile id="1">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="wood"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Walls" type="edge" tile="-1">
   <wangcolor name="wall" color="#ff0000" tile="-1" probability="1"/>
   <wangcolor name="fence" color="#ffaa00" tile="-1" probability="1"/>
   <wangtile tileid="4" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="6" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="7" wangid="2,0,0,0,0,0,0,0"/>
  </wangset>
 </wangsets>
</tileset>
