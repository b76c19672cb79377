<?xml version="1.0" encoding="UTF-8"?>
<OpenSearchDescription xmlns="http://a9.com/-/spec/opensearch/1.1/">
  <ShortName>Sowa</ShortName>
  <Description>{{ t.headline }}</Description>
  <InputEncoding>UTF-8</InputEncoding>
  <Image width="192" height="192" type="image/png">{{ request.host_url }}static/owl-192.png</Image>
  <Url type="text/html" method="get" template="{{ request.host_url }}?q={searchTerms}&amp;key={{ key }}"/>
</OpenSearchDescription>
