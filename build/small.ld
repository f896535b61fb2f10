/* Added to the linker's usual script. See drop_unwind_tables in main.rs. */
SECTIONS { /DISCARD/ : { *(.eh_frame) *(.gcc_except_table*) } } INSERT AFTER .text;
