from django import template

from analytics.plan.reading.labels import own_half

register = template.Library()
register.filter(own_half)
