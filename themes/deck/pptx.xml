{# The master and layouts of PPTX exports, as DrawingML. Boxes are in the px of slidesite/room.py. #}
{% macro xfrm(box) %}<a:xfrm><a:off x="{{ emu(box[0]) }}" y="{{ emu(box[1]) }}"/><a:ext cx="{{ emu(box[2]) }}" cy="{{ emu(box[3]) }}"/></a:xfrm>{% endmacro %}
{% macro fill(colour) %}<a:solidFill><a:schemeClr val="{{ colour }}"/></a:solidFill>{% endmacro %}

{% macro band(height, width=room.WIDTH, colour="accent1") %}
<p:sp><p:nvSpPr><p:cNvPr id="20" name="Band"/><p:cNvSpPr/><p:nvPr userDrawn="1"/></p:nvSpPr>
<p:spPr>{{ xfrm((0, 0, width, height)) }}<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>{{ fill(colour) }}<a:ln><a:noFill/></a:ln></p:spPr></p:sp>
{% endmacro %}

{% macro holder(id, name, type, idx, box, anchor="t", size=None, colour=None, align="l") %}
<p:sp><p:nvSpPr><p:cNvPr id="{{ id }}" name="{{ name }}"/><p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr>
<p:nvPr><p:ph{% if type %} type="{{ type }}"{% endif %}{% if idx %} idx="{{ idx }}"{% endif %}/></p:nvPr></p:nvSpPr>
<p:spPr>{{ xfrm(box) }}<a:prstGeom prst="rect"><a:avLst/></a:prstGeom></p:spPr>
<p:txBody><a:bodyPr wrap="square" lIns="0" tIns="0" rIns="0" bIns="0" anchor="{{ anchor }}"><a:normAutofit/></a:bodyPr>
<a:lstStyle>{% if size %}<a:lvl1pPr marL="0" indent="0" algn="{{ align }}"><a:buNone/><a:defRPr sz="{{ hundredths(size) }}">{{ fill(colour) }}</a:defRPr></a:lvl1pPr>{% endif %}</a:lstStyle>
<a:p>{% if type == "sldNum" %}<a:fld id="{B6F15528-21DE-4FAA-801E-634DDDAF4B2B}" type="slidenum"><a:rPr/><a:t>‹#›</a:t></a:fld>{% else %}<a:r><a:rPr/><a:t>{{ name }}</a:t></a:r>{% endif %}</a:p></p:txBody></p:sp>
{% endmacro %}

{% macro sheet(name, left=room.LEFT) %}
<p:cSld name="{{ name }}"><p:bg><p:bgPr>{{ fill("bg1") }}<a:effectLst/></p:bgPr></p:bg>
<p:spTree><p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>
{{ caller() }}
{{ holder(4, "Footer", "ftr", 11, (left, room.BOTTOM + 12, room.WIDTH - 224 - left, 28), "ctr", 16, "tx2") }}
{% if name != "Title Slide" %}{{ holder(5, "Slide Number", "sldNum", 12, (room.WIDTH - room.LEFT - 48, room.BOTTOM + 12, 48, 28), "ctr", 16, "tx1", "r") }}{% endif %}
</p:spTree></p:cSld>
{% endmacro %}

{% set title_box = (room.LEFT, room.TOP, room.MEASURE, room.TITLE.leading) %}
{% set top = room.TOP + room.TITLE.leading + room.BELOW_TITLE %}
{% set body_box = (room.LEFT, top, room.MEASURE, room.BOTTOM - top) %}
<parts xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main">
{% call sheet("slidesite") %}{{ band(6) }}{{ holder(2, "Title", "title", None, title_box) }}{{ holder(3, "Text", "body", 1, body_box) }}{% endcall %}

{% call sheet("Title Slide") %}
{{ band(cover.band) }}
{{ holder(2, "Title", "ctrTitle", None, (room.LEFT, 40, room.MEASURE, cover.band - 80), "b", cover.title_type.size, "bg1") }}
{{ holder(3, "Authors", "subTitle", 1, (room.LEFT, cover.band + 36, room.MEASURE, room.BOTTOM - cover.band - 36), "t", cover.names_type.size, "tx1") }}
{% endcall %}

{% call sheet("Title and Content") %}{{ holder(2, "Title", "title", None, title_box) }}{{ holder(3, "Text", None, 1, body_box) }}{% endcall %}

{% call sheet("Title Only") %}{{ holder(2, "Title", "title", None, title_box) }}{% endcall %}

{% set left = room.WIDTH - room.LEFT - room.PANEL_TEXT %}
{% for name, ground, ink in (("Panel", "bg2", "accent1"), ("Closing", "accent1", "bg1")) %}
{% call sheet(name, left) %}
{{ band(room.HEIGHT, room.PANEL, ground) }}
{{ holder(2, "Title", "title", None, (room.LEFT, room.TOP, room.PANEL_TITLE + 20, room.BOTTOM - room.TOP), "ctr", room.TITLE.size, ink) }}
{{ holder(3, "Text", None, 1, (left, room.TOP, room.PANEL_TEXT, room.BOTTOM - room.TOP), "ctr") }}
{% endcall %}
{% endfor %}

<p:txStyles>
<p:titleStyle><a:lvl1pPr algn="l"><a:spcBef><a:spcPts val="0"/></a:spcBef><a:buNone/>
<a:defRPr sz="{{ hundredths(room.TITLE.size) }}" b="1">{{ fill("accent1") }}<a:latin typeface="+mj-lt"/><a:ea typeface="+mj-ea"/><a:cs typeface="+mj-cs"/></a:defRPr></a:lvl1pPr></p:titleStyle>
<p:bodyStyle>
{% for level in range(5) %}
{% set style = room.TEXT[1 if level else 0] %}
<a:lvl{{ level + 1 }}pPr marL="{{ emu(room.INDENT * (level + 1)) }}" indent="{{ emu(-room.INDENT) }}" algn="l"><a:spcBef><a:spcPts val="{{ 75 * style.gap }}"/></a:spcBef>
<a:buClr><a:schemeClr val="{{ 'tx2' if level else 'accent1' }}"/></a:buClr><a:buFont typeface="Arial"/><a:buChar char="{{ '–' if level else '•' }}"/>
<a:defRPr sz="{{ hundredths(style.size) }}">{{ fill("tx1") }}<a:latin typeface="+mn-lt"/><a:ea typeface="+mn-ea"/><a:cs typeface="+mn-cs"/></a:defRPr></a:lvl{{ level + 1 }}pPr>
{% endfor %}
</p:bodyStyle>
<p:otherStyle/>
</p:txStyles>
</parts>
