"""The only code that runs as root: Wi-Fi, and the kernel's word on the power supply. See docs/service.md."""
