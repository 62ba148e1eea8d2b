"""A document as one HTML file that loads nothing and runs nothing."""

from mhbench_desktop.domain.basics.values import Progress, no_progress
from mhbench_desktop.paths import resource
from mhbench_desktop.reports.charts import Chart
from mhbench_desktop.reports.paper.document import Document, Illustration
from mhbench_desktop.reports.publishing.cells import numeric_columns, shown_rows
from mhbench_desktop.reports.rendering import svg


def render_html(document: Document, progress: Progress = no_progress) -> bytes:
    import jinja2

    total = sum(isinstance(each, Illustration) for each in document.blocks)
    drawn = iter(range(total))

    def draw(chart: Chart) -> str:
        progress(next(drawn), total)
        picture = svg(chart)
        return picture[picture.index("<svg") :]

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(resource("report")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        kind=lambda block: type(block).__name__,
        draw=draw,
        shown_rows=shown_rows,
        numeric_columns=numeric_columns,
    )
    return environment.get_template("report.html").render(document=document).encode()
