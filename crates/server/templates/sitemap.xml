<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
{%- for (page, _) in self::PUBLIC_PAGES %}
{%- let alternates = self::alternates(page) %}
{%- for (_, path) in alternates.iter() %}
<url>
  <loc>{{ origin }}{{ path }}</loc>
  {%- for (tag, path) in alternates.iter() %}
  <xhtml:link rel="alternate" hreflang="{{ tag }}" href="{{ origin }}{{ path }}"/>
  {%- endfor %}
</url>
{%- endfor %}
{%- endfor %}
</urlset>
