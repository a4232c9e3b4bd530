#include "balance/html.h"

#include <math.h>
#include <string.h>

static void escape(FILE *out, const char *text)
{
    static const char SPECIAL[] = "<>&\"'";
    static const char *const ENTITIES[] = {"&lt;", "&gt;", "&amp;", "&quot;", "&#39;"};
    for (; *text; text++) {
        const char *special = strchr(SPECIAL, *text);
        if (special) {
            fputs(ENTITIES[special - SPECIAL], out);
        } else {
            fputc(*text, out);
        }
    }
}

void html(FILE *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    for (const char *mark = NULL; (mark = strchr(format, '%'));) {
        fwrite(format, 1, (size_t)(mark - format), out);
        int length = (int)strcspn(mark + 1, "dfs%") + 2;
        char conversion[16];
        snprintf(conversion, sizeof conversion, "%.*s", length, mark);
        format = mark + length;
        if (format[-1] == 's') {
            escape(out, va_arg(arguments, const char *));
        } else if (format[-1] == 'd') {
            int whole = va_arg(arguments, int);
            fprintf(out, conversion, whole);
        } else if (format[-1] == 'f') {
            fprintf(out, conversion, va_arg(arguments, double));
        } else {
            fputc('%', out);
        }
    }
    fputs(format, out);
    va_end(arguments);
}

void html_count(FILE *out, double count)
{
    if (count >= 1000) {
        html_count(out, floor(count / 1000));
    }
    fprintf(out, count >= 1000 ? ",%03.0f" : "%.0f", fmod(count, 1000));
}

void html_style(FILE *out)
{
    fputs(
        "<style>\n"
        ":root{color-scheme:light "
        "dark;--page:#f4f2ed;--card:#fff;--ink:#20242c;--soft:#646b78;--line:#e3e0d8;"
        "--track:#efede7;--team:#8b909b}\n"
        "@media(prefers-color-scheme:dark){:root{--page:#14171d;--card:#1e222b;--ink:#e9e7e1;--soft:#9ba3b2;"
        "--line:#323844;--track:#2a2f3a}}\n"
        "*{box-sizing:border-box;print-color-adjust:exact}\n"
        "body{margin:0 auto;max-width:1160px;padding:32px 16px 64px;background:var(--page);color:var(--ink);"
        "font:14px/1.45 system-ui,sans-serif;font-variant-numeric:tabular-nums}\n"
        "h1{margin:0;font-size:30px}h2{margin:36px 0 0;font-size:22px}h3{margin:0;font-size:17px}\n"
        "h1,h2,h4,figcaption{overflow-wrap:anywhere}h4{margin:18px 0 6px;font-size:14px}\n"
        "p{margin:2px 0 12px;color:var(--soft)}a{color:inherit}nav a{margin-right:16px}\n"
        "section{margin-top:16px;padding:20px 24px;background:var(--card);border:1px solid var(--line);"
        "border-radius:10px;overflow-x:auto}\n"
        "table{width:100%;border-collapse:collapse}\n"
        "th,td{padding:4px 16px 4px 0;text-align:left;vertical-align:middle}tr>:last-child{padding-right:0}\n"
        "thead th{color:var(--soft);font-size:12px;font-weight:500;vertical-align:bottom}\n"
        "tbody{border-top:1px solid var(--line)}tbody "
        "th{font-weight:600;white-space:nowrap;vertical-align:top}\n"
        "tbody tr:first-child>*{padding-top:8px}tbody tr:last-child>*{padding-bottom:8px}\n"
        ".heading{border:0}tbody.heading tr:first-child>*{padding:18px 0 4px;vertical-align:bottom}\n"
        ".heading th{font-size:15px}.heading td{width:14.5%;font-size:12px;color:var(--soft)}\n"
        ".number{text-align:right;white-space:nowrap}.soft{color:var(--soft)}.clear{font-weight:700}\n"
        ".dot{display:inline-block;width:10px;height:10px;margin-right:7px;border-radius:50%;"
        "background:var(--team)}\n"
        ".plot{width:36%;min-width:180px}.scale{display:flex}\n"
        ".scale span{flex:1;text-align:center}.scale :first-child{text-align:left}"
        ".scale :last-child{text-align:right}\n"
        ".track{position:relative;height:18px;border-radius:3px;background:var(--track)}\n"
        ".track b{display:block;height:100%;border-radius:3px;background:var(--team);opacity:.8}\n"
        ".track i{position:absolute;top:4px;height:10px;min-width:3px;border:solid var(--ink);"
        "border-width:0 1.5px;background:linear-gradient(var(--ink),var(--ink)) center/100% 1.5px "
        "no-repeat}\n"
        ".plot .track:after{content:'';position:absolute;left:50%;top:-4px;bottom:-4px;"
        "border-left:1px dashed var(--soft)}\n"
        ".gauge{display:flex;align-items:center;gap:8px}.gauge span{min-width:44px;text-align:right}\n"
        ".gauge .track{flex:1;min-width:40px;height:8px}\n"
        ".figures{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(100%,290px),1fr));gap:20px}\n"
        "figure{margin:0}figure svg{display:block;width:100%;max-height:480px}\n"
        "figcaption{margin-bottom:6px}figcaption span{display:block;font-size:12px;color:var(--soft)}\n"
        "svg text{font-size:11px;fill:var(--soft)}svg line{stroke:var(--line)}.bar{fill:var(--team)}\n"
        "rect{shape-rendering:crispEdges}circle{stroke:#3a1408;stroke-opacity:.45;stroke-width:.03}\n"
        ".key span{margin-right:14px;white-space:nowrap}\n"
        ".key svg{width:11px;height:11px;margin-right:5px}\n"
        ".ramp{height:8px;margin-top:8px;border-radius:4px}.ramp+div{font-size:12px;color:var(--soft)}\n"
        "</style>\n",
        out);
}
