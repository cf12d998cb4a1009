import click

from rimtattler.options import colony_option


@click.command()
@click.option("--resend", is_flag=True, help="Also send again each post that may or may not have arrived.")
@colony_option
def publish(resend: bool, colony: str | None) -> None:
    """Push the gazette to its Pages branch, and announce the latest edition.

    It uses only what you have set up, retries what failed before, and never posts an edition twice.

    \b
    Example:
      tattler publish
    """
    from newsroom.config.home import open_colony
    from newsroom.publishing import deliver
    from rimtattler.terminal import delivered

    with open_colony(colony) as archive:
        deliveries = deliver.publish(archive, resend)
    for delivery in deliveries:
        click.echo(delivered(delivery), err=delivery.state != "delivered")
    if not deliveries:
        click.echo("There is nothing new to send.")
    if any(delivery.state != "delivered" for delivery in deliveries):
        raise SystemExit(1)
