<?xml version="1.0" encoding="UTF-8"?>

<!-- generated on 2027-01-04T17:54:41.968802+00:00 by Eclipse SUMO libsumo 1.28.0
<libsumoConfiguration xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="http://sumo.dlr.de/xsd/libsumoConfiguration.xsd">

    <input>
        <net-file value="/tmp/tsc-zfix0t9s/input-4wliwuiy/actuated-half-step.net.xml"/>
        <route-files value="/tmp/pytest-of-root/pytest-52/test_outputs_that_sumo_or_the_0/inputs/actuated-half-step.rou.xml"/>
        <additional-files value="/tmp/tsc-zfix0t9s/input-k_ev6jlg/tsc.add.xml"/>
    </input>

    <output>
        <output-prefix value=""/>
        <output-suffix value=""/>
        <precision value="2"/>
        <output.format value="xml"/>
        <human-readable-time value="false"/>
        <tripinfo-output value="/tmp/tsc-zfix0t9s/outputs/1~tsc-tripinfo-output.xml"/>
        <tripinfo-output.write-unfinished value="true"/>
        <tripinfo-output.write-undeparted value="true"/>
        <collision-output value="/tmp/tsc-zfix0t9s/outputs/1~tsc-collision-output.xml"/>
        <statistic-output value="/tmp/tsc-zfix0t9s/outputs/1~tsc-statistic-output.xml"/>
    </output>

    <time>
        <begin value="7:00:00"/>
        <end value="25220.0"/>
        <step-length value="0.5"/>
    </time>

    <processing>
        <collision.action value="warn"/>
        <collision.check-junctions value="true"/>
        <max-num-teleports value="-1"/>
        <scale value="1.0"/>
        <time-to-teleport value="-1"/>
        <max-depart-delay value="-1"/>
    </processing>

    <report>
        <verbose value="false"/>
        <xml-validation value="local"/>
        <xml-validation.routes value="local"/>
        <no-warnings value="false"/>
        <aggregate-warnings value="5"/>
        <duration-log.statistics value="false"/>
        <no-step-log value="true"/>
    </report>

    <ssm_device>
        <device.ssm.probability value="1"/>
        <device.ssm.measures value="TTC"/>
    </ssm_device>

    <traci_server>
        <remote-port value="0"/>
    </traci_server>

    <random_number>
        <random value="false"/>
        <seed value="1"/>
    </random_number>

    <gui_only>
        <gui-settings-file value="/tmp/tsc-zfix0t9s/view.xml"/>
        <quit-on-end value="true"/>
        <start value="true"/>
        <delay value="50"/>
        <window-size value="1200,850"/>
    </gui_only>

</libsumoConfiguration>
-->

<SSMLog>
</SSMLog>
