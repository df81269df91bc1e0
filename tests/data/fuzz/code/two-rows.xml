<?xml version="1.0"?>
<levels count="2">
  <level number="1" name="Porch">
    <row>1,1,0,2,2,0</row>
    <row>0,3,0,0,3,1</row>
    <row>2,0,1,1,0,0</row>
  </level>
  <level number="2" name="Attic">
    <row>3,0,0,0,0,3</row>
    <row>0,2,2,2,2,0</row>
    <row>0,0,1,1,0,0</row>
  </level>
</levels>
