"""The drawings and tables of the build guide, made from `hardware.design`."""
