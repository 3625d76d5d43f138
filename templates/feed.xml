<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{{ site.appearance.words.text("language") }}">
<id>{{ base }}</id>
<title>{{ site.appearance.title }}</title>
<subtitle>{{ subtitle }}</subtitle>
<updated>{{ updated }}T00:00:00Z</updated>
<author><name>{{ site.appearance.title }}</name></author>
<link rel="self" type="application/atom+xml" href="{{ base }}feed.xml"/>
<link rel="alternate" type="text/html" href="{{ base }}"/>
<icon>{{ base }}{{ site.assets.icons.for_tabs }}</icon>
{%- for item in items %}
<entry>
<id>{{ item.address }}</id>
<title>{{ item.title }}</title>
<published>{{ item.date }}T00:00:00Z</published>
<updated>{{ item.date }}T00:00:00Z</updated>
<link rel="alternate" type="text/html" href="{{ item.address }}"/>
<link rel="enclosure" type="image/{% if item.picture.ends_with(".png") %}png{% else %}svg+xml{% endif %}" href="{{ item.picture }}"/>
<category term="{{ item.level }}"/>
<summary>{{ item.summary }}</summary>
<content type="html">{{ item.html }}</content>
</entry>
{%- endfor %}
</feed>
