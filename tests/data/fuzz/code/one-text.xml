<map>
  <data><![CDATA[
    RR.GG.
    .B..BR
    G.RR..
  ]]></data>
</map>
