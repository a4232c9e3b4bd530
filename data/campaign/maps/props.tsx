<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="144" tileheight="104" tilecount="50" columns="5">
 <tileoffset x="-46" y="27"/>
 <grid orientation="isometric" width="52" height="26"/>
 <properties>
  <property name="stand_in" type="bool" value="true"/>
 </properties>
 <image source="props.png" width="720" height="1040"/>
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
 <tile id="10">
  <properties>
   <property name="model" value="dead_tree"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="model" value="snowy_pine"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="model" value="palm"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="model" value="cactus"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="model" value="flowers"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="model" value="reeds"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="model" value="stump"/>
   <property name="passes_light" type="int" value="100"/>
   <property name="passes_shots" type="int" value="100"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="model" value="tent"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="model" value="campfire"/>
   <property name="passes_light" type="int" value="100"/>
   <property name="passes_shots" type="int" value="100"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="model" value="snowman"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="model" value="well"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="model" value="stall"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="model" value="cart"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="model" value="haystack"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="model" value="signpost"/>
   <property name="passes_light" type="int" value="100"/>
   <property name="passes_shots" type="int" value="100"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="model" value="bench"/>
   <property name="passes_light" type="int" value="100"/>
   <property name="passes_shots" type="int" value="100"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="model" value="lamp_post"/>
   <property name="passes_light" type="int" value="100"/>
   <property name="passes_shots" type="int" value="100"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="model" value="statue"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="model" value="pillar"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="model" value="tombstone"/>
   <property name="passes_light" type="int" value="100"/>
   <property name="passes_shots" type="int" value="100"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="model" value="anvil"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="model" value="table"/>
   <property name="passes_light" type="int" value="100"/>
   <property name="passes_shots" type="int" value="100"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="model" value="chair"/>
   <property name="passes_light" type="int" value="100"/>
   <property name="passes_shots" type="int" value="100"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="model" value="bed"/>
   <property name="passes_light" type="int" value="100"/>
   <property name="passes_shots" type="int" value="100"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="model" value="shelf"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="model" value="fireplace"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="model" value="cauldron"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="facing" value="east"/>
   <property name="model" value="cart"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="model" value="barrel"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="model" value="sacks"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="model" value="pallet"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="model" value="oil_drum"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="model" value="sandbags"/>
   <property name="passes_light" type="int" value="100"/>
   <property name="passes_shots" type="int" value="100"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="facing" value="east"/>
   <property name="model" value="stall"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="facing" value="east"/>
   <property name="model" value="bench"/>
   <property name="passes_light" type="int" value="100"/>
   <property name="passes_shots" type="int" value="100"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="facing" value="east"/>
   <property name="model" value="chair"/>
   <property name="passes_light" type="int" value="100"/>
   <property name="passes_shots" type="int" value="100"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="facing" value="east"/>
   <property name="model" value="bed"/>
   <property name="passes_light" type="int" value="100"/>
   <property name="passes_shots" type="int" value="100"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="facing" value="east"/>
   <property name="model" value="shelf"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="facing" value="east"/>
   <property name="model" value="fireplace"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="facing" value="east"/>
   <property name="model" value="sandbags"/>
   <property name="passes_light" type="int" value="100"/>
   <property name="passes_shots" type="int" value="100"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
