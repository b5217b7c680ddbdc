<#-- The pictures of one finding. Window coordinates run upwards, so the marks are drawn with y negated. -->
<#assign side = 256 shows = {
  "reference": "the colours that the reference draws",
  "observed": "the colours that were observed",
  "difference": "the pixels outside their allowed range",
  "reference-alpha": "the alpha that the reference draws, as grey",
  "observed-alpha": "the alpha that was observed, as grey"}>
<#function percent part whole><#return (100 * part / whole)?string("0.####") + "%"></#function>
<#macro box it><rect x="${it.x}" y="${-it.y - it.height}" width="${it.width}" height="${it.height}"/></#macro>
<#macro row picture part title marks>
  <#local area = picture.area longest = [part.width, part.height]?max>
  <#local scale = (longest gt side)?then(side / longest, [(side / longest)?floor, 16]?min)>
  <p class="quiet">${title}</p>
  <div class="views">
    <#list picture.files as view, path>
      <figure>
        <a href="${path?url_path}" style="width: ${(part.width * scale)?ceiling}px; aspect-ratio: ${part.width} / ${part.height}">
          <img src="${path?url_path}" loading="lazy" alt="${title}: ${shows[view]!view}" style="width: ${percent(area.width, part.width)}; left: ${percent(area.x - part.x, part.width)}; bottom: ${percent(area.y - part.y, part.height)}">
          <svg viewBox="${part.x} ${-part.y - part.height} ${part.width} ${part.height}" aria-hidden="true">
            <#list ["halo", "mark"] as pen><g class="${pen}"><#list marks as mark><@box mark/></#list></g></#list>
          </svg>
        </a>
        <figcaption>${view?replace("-", " ")?cap_first}</figcaption>
      </figure>
    </#list>
  </div>
</#macro>
<#macro pictures picture>
  <#local worst = picture.worst area = picture.area near = picture.closeUp() tiles = picture.tiles?values>
  <#local pixel = [{"x": worst.x, "y": worst.y, "width": 1, "height": 1}] whole = "All ${area.width} × ${area.height} pixels">
  <dt>Worst pixel</dt>
  <dd>At (${worst.x}, ${worst.y}), counted from the lower left, ${worst.faults()}.</dd>
  <dt>Pictures</dt>
  <dd>
    <#if near.width * near.height lt area.width * area.height>
      <@row picture area whole + tiles?has_content?then(", with the ${(tiles?size == 1)?then('wrong tile', tiles?size + ' wrong tiles')} outlined", ", with the close-up outlined") tiles?has_content?then(tiles, [near])/>
      <@row picture near "Close-up, with the worst pixel outlined" pixel/>
    <#else>
      <@row picture area whole + ", with the worst outlined" pixel/>
    </#if>
    <p class="quiet legend">In the difference: <span class="outside"></span>outside the allowed range <span class="tolerated"></span>outside, but within the binding’s extra steps <span class="allowed"></span>allowed</p>
    <#if tiles?size gt 1>
      <details>
        <summary>The wrong tiles</summary>
        <ul><#list picture.tiles as label, tile><li><code>${label}</code> at (${tile.x}, ${tile.y})</li></#list></ul>
      </details>
    </#if>
  </dd>
</#macro>
