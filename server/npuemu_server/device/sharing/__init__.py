"""Tenants, and what they are allowed: quotas, leases and turns."""
